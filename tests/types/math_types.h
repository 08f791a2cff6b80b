// The types of glm and Eigen.
#pragma once

#include <vector>

#include <Eigen/Geometry>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "recs/scene.h"

namespace geometry {
struct [[recs::schema(entity_capacity = 200, pure)]] Schema {};

struct [[recs::component]] Transform {
    glm::quat turn{1, 0, 0, 0};
    glm::mat4 world{1};
};

struct [[recs::component(relaxed)]] Body {
    Eigen::Vector3f place = Eigen::Vector3f::Zero();
    Eigen::Matrix<double, 2, 3> jacobian = Eigen::Matrix<double, 2, 3>::Zero();
    Eigen::Quaternionf turn = Eigen::Quaternionf::Identity();
    Eigen::Isometry3d pose = Eigen::Isometry3d::Identity();
    std::vector<Eigen::Array2i> cells;
    Eigen::DiagonalMatrix<float, 3> inertia{1, 1, 1};
};

using Velocity [[recs::component(relaxed)]] = Eigen::Vector3f;
using Camera [[recs::resource(relaxed)]] = glm::dmat3;

struct [[recs::component(relaxed)]] Heading : Eigen::Vector2f {
    Heading() : Eigen::Vector2f{1, 0} {}
};

[[recs::system]] inline void fly(Body& body, const Velocity& velocity) {
    body.place += velocity;
}
}  // namespace geometry

namespace reshaped {
struct [[recs::schema(entity_capacity = 200)]] Schema {};

struct [[recs::component(relaxed)]] Body {
    Eigen::Vector4d place{0, 0, 0, 1};
    Eigen::Matrix<double, 2, 3, Eigen::RowMajor> jacobian;
};
}  // namespace reshaped
