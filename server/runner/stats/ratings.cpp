#include "server/runner/stats/ratings.hpp"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace slime::runner {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Tie = std::span<const Placed>;  // The entries that share a place, or one that stands alone.

constexpr int kMostNewtonSteps = 200;
constexpr double kSmallestStep = 1e-5;  // The step after it would be about its square.
constexpr double kLargestMargin = 99;   // Stands for "nothing is known".
constexpr double kRidge = 1e-9;         // For items that no chain of matches connects.

void for_each_tie(const Ranking& ranking, const auto& visit) {
  for (auto first = ranking.begin(); first != ranking.end();) {
    const auto last = std::find_if_not(first + 1, ranking.end(), std::mem_fn(&Placed::is_tied));
    visit(Tie(first, last));
    first = last;
  }
}

// A number for each item of one ranking, at a cost that does not depend on how many items there are in all.
class ItemSums {
 public:
  explicit ItemSums(std::size_t items) : slots_(items, kNone) {}

  void add(Item item, double more) {
    if (slots_[item] == kNone) {
      slots_[item] = sums_.size();
      sums_.emplace_back(item, 0);
    }
    sums_[slots_[item]].second += more;
  }

  void clear() {
    for (const auto& [item, sum] : sums_) slots_[item] = kNone;
    sums_.clear();
  }

  // Adds the sums, scaled, to a column of a matrix.
  void add_to(MatrixXd& matrix, Item column, double scale) const {
    double* cells = matrix.data() + column * matrix.rows();
    for (const auto& [item, sum] : sums_) cells[item] += scale * sum;
  }

  const std::vector<std::pair<Item, double>>& sums() const { return sums_; }

 private:
  static constexpr std::size_t kNone = -1;
  std::vector<std::size_t> slots_;
  std::vector<std::pair<Item, double>> sums_;
};

// A tie of d contestants takes d draws, in each of which a share f = 1, 1 - 1/d, ... of its worth is still there. With
// S for all the worth that is still there, these are the sums over the draws.
struct Draws {
  double inverse = 0;         // 1 / S
  double share = 0;           // f / S
  double inverse_square = 0;  // 1 / S^2
  double share_inverse = 0;   // f / S^2
  double share_square = 0;    // f^2 / S^2

  Draws(std::uint32_t contestants, double worth, double worth_behind) {
    const double each = 1.0 / contestants;
    for (std::uint32_t left = contestants; left > 0; --left) {
      const double f = left * each;
      const double over_s = 1 / (worth_behind + f * worth);
      inverse += over_s;
      share += f * over_s;
      inverse_square += over_s * over_s;
      share_inverse += f * over_s * over_s;
      share_square += f * over_s * f * over_s;
    }
  }
};

// The slope and curvature of the log-likelihood at some ratings.
class Likelihood {
 public:
  Likelihood(std::span<const Repeated> rankings, const VectorXd& ratings)
      : worths_(ratings.begin(), ratings.end()),
        slope_(VectorXd::Zero(ratings.size())),
        expected_(slope_),
        overlap_(MatrixXd::Zero(ratings.size(), ratings.size())),
        scatter_(overlap_),
        surprise_(worths_.size()),
        ahead_(worths_.size()) {
    for (double& worth : worths_) worth = std::exp(worth);
    for (const auto& [ranking, times] : rankings) add(ranking, static_cast<double>(times));
  }

  const VectorXd& slope() const { return slope_; }
  MatrixXd information() const { return MatrixXd(expected_.asDiagonal()) - overlap_ - overlap_.transpose(); }
  // Of the slopes of single matches.
  const MatrixXd& scatter() const { return scatter_; }

 private:
  double worth_of(const Placed& placed) const { return placed.count * worths_[placed.item]; }

  void add(const Ranking& ranking, double times) {
    worth_from_.assign(ranking.size() + 1, 0);
    for (std::size_t i = ranking.size(); i-- > 0;) worth_from_[i] = worth_from_[i + 1] + worth_of(ranking[i]);
    surprise_.clear();
    ahead_.clear();
    past_inverse_ = past_inverse_square_ = 0;
    for_each_tie(ranking, [&](Tie tie) { add(tie, worth_from_[tie.data() + tie.size() - ranking.data()], times); });
    for (const auto& [item, surprise] : surprise_.sums()) {
      slope_.data()[item] += times * surprise;
      surprise_.add_to(scatter_, item, times * surprise);
    }
  }

  void add(Tie tie, double worth_behind, double times) {
    std::uint32_t contestants = 0;
    double worth = 0;
    for (const Placed& placed : tie) {
      contestants += placed.count;
      worth += worth_of(placed);
    }
    const Draws draws(contestants, worth, worth_behind);
    for (const Placed& placed : tie) {
      const double expected = worth_of(placed) * (past_inverse_ + draws.share);
      expected_.data()[placed.item] += times * expected;
      surprise_.add(placed.item, placed.count - expected);
      ahead_.add_to(overlap_, placed.item, times * worth_of(placed));
      const double within = times * worth_of(placed) * (past_inverse_square_ + draws.share_square) / 2;
      for (const Placed& other : tie) overlap_.coeffRef(other.item, placed.item) += within * worth_of(other);
    }
    for (const Placed& placed : tie) {
      ahead_.add(placed.item, worth_of(placed) * (past_inverse_square_ + draws.share_inverse));
    }
    past_inverse_ += draws.inverse;
    past_inverse_square_ += draws.inverse_square;
  }

  std::vector<double> worths_;
  VectorXd slope_;
  VectorXd expected_;  // How many draws each item should have won.
  MatrixXd overlap_;   // Added to its transpose, the sum over all draws of the product of two items' chances.
  MatrixXd scatter_;

  // Of the ranking in hand.
  std::vector<double> worth_from_;
  ItemSums surprise_;
  ItemSums ahead_;
  double past_inverse_ = 0;
  double past_inverse_square_ = 0;
};

VectorXd newton_step(const Likelihood& likelihood, const VectorXd& ratings, double prior) {
  VectorXd slope = likelihood.slope();
  MatrixXd curvature = likelihood.information();
  for (Eigen::Index item = 0; item < ratings.size(); ++item) {
    const double chance = 1 / (1 + std::exp(-ratings[item]));  // Against the imaginary opponent.
    slope[item] += prior * (1 - 2 * chance);
    curvature(item, item) += 2 * prior * chance * (1 - chance);
  }
  if (prior == 0) curvature.array() += 1;  // Nothing else then holds the mean.
  return curvature.ldlt().solve(slope);
}

std::vector<Rating> relative_ratings(const VectorXd& values, const Likelihood& likelihood, std::optional<Item> zero) {
  const Eigen::Index items = values.size();
  MatrixXd information = likelihood.information();
  information.array() += 1;  // This holds the mean, and changes the error of no difference.
  information.diagonal().array() += kRidge;
  MatrixXd contrasts = MatrixXd::Identity(items, items);
  if (zero) {
    contrasts.row(*zero).array() -= 1;
  } else {
    contrasts.array() -= 1.0 / static_cast<double>(items);
  }
  const Eigen::LDLT<MatrixXd> solver(information);
  std::vector<Rating> ratings;
  for (Eigen::Index item = 0; item < items; ++item) {
    const VectorXd contrast = contrasts.col(item);
    const VectorXd response = solver.solve(contrast);
    ratings.push_back({.value = contrast.dot(values),
                       .model_error = std::sqrt(std::abs(contrast.dot(response))),
                       .spread_error = std::sqrt(std::abs(response.dot(likelihood.scatter().lazyProduct(response))))});
  }
  return ratings;
}

}  // namespace

Interval Rating::interval() const {
  const double margin = std::min(kLargestMargin, kErrorsIn95Percent * std::max(model_error, spread_error));
  return {value - margin, value + margin};
}

std::vector<Rating> rate(std::span<const Repeated> rankings, std::size_t items, std::optional<Item> zero,
                         double prior) {
  if (items < 2) return std::vector<Rating>(items);
  VectorXd values = VectorXd::Zero(static_cast<Eigen::Index>(items));
  for (int steps = 1;; ++steps) {
    const Likelihood likelihood(rankings, values);
    const VectorXd step = newton_step(likelihood, values, prior);
    // A step shortened like this always climbs, so no search along it is needed.
    const double reach = std::max(step.maxCoeff(), 0.0) - std::min(step.minCoeff(), 0.0);
    if (reach > 0) values += step * (std::log1p(reach) / reach);
    if (reach < kSmallestStep || steps == kMostNewtonSteps) return relative_ratings(values, likelihood, zero);
  }
}

std::vector<std::vector<double>> head_to_head(std::span<const Repeated> rankings, std::size_t items) {
  std::vector ahead(items, std::vector<double>(items));
  ItemSums earlier(items);
  for (const Repeated& repeated : rankings) {
    earlier.clear();
    for_each_tie(repeated.first, [&](Tie tie) {
      for (const Placed& placed : tie) earlier.add(placed.item, placed.count / 2.0);
      for (const Placed& placed : tie) {
        const auto meetings = static_cast<double>(repeated.second * placed.count);
        for (const auto& [item, count] : earlier.sums()) ahead[item][placed.item] += meetings * count;
      }
      for (const Placed& placed : tie) earlier.add(placed.item, placed.count / 2.0);
    });
  }
  for (std::size_t item = 0; item < items; ++item) ahead[item][item] = 0;
  return ahead;
}

}  // namespace slime::runner
