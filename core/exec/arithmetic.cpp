#include "core/exec/arithmetic.hpp"

namespace stillpoint {

double computeMath(MathFunction function, double x, double y) {
    using Function = double (*)(double);
    static const auto ofOne = std::to_array<Function>(
        {std::sqrt,  std::cbrt, std::sin,  std::cos,   std::tan,  std::asin,     std::acos, std::atan,
         nullptr,    std::sinh, std::cosh, std::tanh,  std::exp,  std::expm1,    std::log,  std::log10,
         std::log1p, nullptr,   nullptr,   std::floor, std::ceil, std::nearbyint});
    switch (function) {
    case MathFunction::Atan2: return std::atan2(x, y);
    case MathFunction::Pow: return std::pow(x, y);
    case MathFunction::Hypot: return std::hypot(x, y);
    default: return ofOne[static_cast<std::size_t>(function)](x);
    }
}

} // namespace stillpoint
