#pragma once

constexpr bool made_by_the_build = true;
