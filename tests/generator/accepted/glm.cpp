#include <glm.recs.h>

int main() {
    recs::scene<game::Schema> scene;
    scene.set<game::Body>(8);
    scene.run();
    return scene.get<game::Body>(8).position == glm::vec3(0.5F, 1, 1.5F) ? 0 : 1;
}
