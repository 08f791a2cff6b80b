#pragma once

#include <map>
#include <ostream>
#include <string>

namespace bench {

// Seconds for one iteration of each benchmark, in its quickest repetition: noise only ever adds.
using results = std::map<std::string, double>;

void print_report(std::ostream& out, const results& times);
void draw_chart(std::ostream& svg, const results& times);

}  // namespace bench
