#include "server/match/snapshots/delta_writer.hpp"

#include <google/protobuf/wire_format_lite.h>

#include <cstring>

#include "proto/codec/framing.hpp"
#include "server/ai/brains.hpp"
#include "server/match/snapshots/keyframe.hpp"
#include "slime/v1/session.pb.h"

namespace slime::match {

using namespace sim;

namespace {

using google::protobuf::internal::WireFormatLite;
using google::protobuf::io::CodedOutputStream;

constexpr int kSurroundingSteps = 3;  // A change this near never waits.
constexpr std::size_t kArenaBytes = 8 << 10;

constexpr char length_tag(int field) {
  return static_cast<char>(WireFormatLite::MakeTag(field, WireFormatLite::WIRETYPE_LENGTH_DELIMITED));
}

}  // namespace

DeltaWriter::DeltaWriter(const Match& match)
    : match_(match), arena_block_(kArenaBytes), arena_(arena_block_.data(), arena_block_.size()) {}

template <class Message, class Fill>
void DeltaWriter::add_field(int field, const Fill& fill) {
  Message& message = *google::protobuf::Arena::CreateMessage<Message>(&arena_);
  fill(message);
  fields_.push_back(length_tag(field));
  codec::append_frame(message, fields_);
  if (arena_.SpaceUsed() > kArenaBytes / 2) arena_.Reset();
}

template <class Message, class Fill>
void DeltaWriter::add_shared(Piece& piece, int field, const Fill& fill) {
  if (piece.made_at == prepared_at_) return static_cast<void>(fields_.append(pieces_.data() + piece.start, piece.size));
  const std::size_t start = fields_.size();
  add_field<Message>(field, fill);
  piece = {prepared_at_, static_cast<std::uint32_t>(pieces_.size()),
           static_cast<std::uint32_t>(fields_.size() - start)};
  pieces_.append(fields_, start);
}

void DeltaWriter::prepare() {
  world_ = &match_.world();
  prepared_at_ = world_->now;
  changes_.gather(*world_);
  pieces_.clear();
  body_pieces_.rows.resize(world_->bodies.rows.size());
  news_pieces_.resize(std::max(news_pieces_.size(), world_->events.size()));
  tiles_.assign(world_->touched_tiles.begin(), world_->touched_tiles.end());
  sort_distinct(tiles_);
  tile_pieces_.resize(std::max(tile_pieces_.size(), tiles_.size()));
  steps_.resize(std::max(steps_.size(), (world_->moves.size() + 1) * sizeof(Change::step_bytes)));
}

Urgency DeltaWriter::write(const Gaze& gaze, const Baseline& baseline, const std::vector<News>& news,
                           std::string& out) {
  if (prepared_at_ != match_.now()) prepare();
  fields_.clear();
  is_urgent_ = false;
  add_changes(gaze, baseline.window);
  if (gaze.window != baseline.window) add_uncovered(gaze, baseline.window);
  add_tiles(gaze);
  if (gaze.sees_all()) add_plans(gaze);
  add_news(gaze, news);
  if (world_->status_changed_at == prepared_at_) {
    add_shared<v1::Status>(status_piece_, v1::Snapshot::kStatusFieldNumber,
                           [&](v1::Status& status) { fill_status(*world_, status); });
  }
  add_private_fields(gaze, baseline);
  if (steps_size_ == 0 && fields_.empty() && baseline.quiet_ticks + 1 < kTicksPerSecond) return Urgency::Nothing;
  if (baseline.quiet_ticks > 0) add_number(v1::Snapshot::kSkippedTicksFieldNumber, baseline.quiet_ticks);
  append_frame(out);
  return is_urgent_ ? Urgency::Now : Urgency::CanWait;
}

// A viewer knows exactly the bodies that stood in its old window. Plain steps of those are nearly all that there is, so
// they are copied without a branch.
void DeltaWriter::add_changes(const Gaze& gaze, const Rect& old_window) {
  const Rect window = gaze.window;
  const Rect kept = old_window.clipped_to(window);
  const Point centre = world_->bodies[gaze.focus].at;
  char* steps = steps_.data();
  int nearest = kUnlimitedRange;
  for (const Change& change : changes_.in_rows(window.top - 1, window.bottom + 1)) {
    const bool is_step = change.kind == Change::Kind::Step;
    const bool is_plain = is_step & kept.contains(change.from);
    std::memcpy(steps, change.step_bytes.data(), change.step_bytes.size());
    steps += change.step_size * static_cast<int>(is_plain);
    nearest = std::min(nearest, steps_between(change.at, centre));
    if ((!is_plain) & (window.contains(change.at) | (!is_step))) add_rare_change(gaze, kept, change);
  }
  steps_size_ = steps - steps_.data();
  is_urgent_ |= nearest <= kSurroundingSteps;
}

void DeltaWriter::add_rare_change(const Gaze& gaze, const Rect& kept, const Change& change) {
  const bool is_in_view = gaze.window.contains(change.at) && world_->bodies[change.body].is_alive();
  if (change.kind != Change::Kind::Left) {
    if (is_in_view) add_body(gaze, change.body);
  } else if (!is_in_view && kept.contains(change.from)) {
    add_number(v1::Snapshot::kGoneFieldNumber, number(change.body));
  }
}

// What the window's own move has brought into view.
void DeltaWriter::add_uncovered(const Gaze& gaze, const Rect& old_window) {
  const Rect& window = gaze.window;
  const Rect kept = old_window.clipped_to(window);
  const auto add_area = [&](const Rect& area) {
    world_->for_each_body_in(area, [&](BodyId id) {
      if (!changes_.has_changed(id)) add_body(gaze, id);
    });
    world_->terrain.piles().for_each_in(area, [&](Point at) {
      add_field<v1::Pile>(v1::Snapshot::kPilesFieldNumber, [&](v1::Pile& pile) { fill_pile(*world_, at, pile); });
    });
  };
  if (kept.width() <= 0 || kept.height() <= 0) return add_area(window);
  if (window.top < kept.top) add_area({window.left, window.top, window.right, kept.top - 1});
  if (window.bottom > kept.bottom) add_area({window.left, kept.bottom + 1, window.right, window.bottom});
  if (window.left < kept.left) add_area({window.left, kept.top, kept.left - 1, kept.bottom});
  if (window.right > kept.right) add_area({kept.right + 1, kept.top, window.right, kept.bottom});
}

void DeltaWriter::add_tiles(const Gaze& gaze) {
  for (std::size_t i = 0; i < tiles_.size(); ++i) {
    const Point at = tiles_[i];
    if (!gaze.window.contains(at)) continue;
    add_shared<v1::Pile>(tile_pieces_[i], v1::Snapshot::kPilesFieldNumber,
                         [&](v1::Pile& pile) { fill_pile(*world_, at, pile); });
    note_nearness(gaze, at);
    if (!gaze.sees_all()) continue;
    for_each_tile(Rect::around(at, 1, 1).clipped_to(gaze.window), [&](Point near) {
      add_field<v1::TileReach>(v1::Snapshot::kReachFieldNumber,
                               [&](v1::TileReach& tile) { fill_tile_reach(*world_, near, tile); });
    });
  }
}

// A creature may change its plan in a turn that changes nothing else.
void DeltaWriter::add_plans(const Gaze& gaze) {
  for (const BodyId id : world_->creatures) {
    if (match_.brains().has_just_thought(id) && !changes_.has_changed(id)) add_body(gaze, id);
  }
}

void DeltaWriter::add_news(const Gaze& gaze, const std::vector<News>& news) {
  for (std::size_t i = 0; i < news.size(); ++i) {
    const std::optional<Distance> distance = news[i].distance_for(gaze);
    if (!distance) continue;
    add_shared<v1::Event>(news_pieces_[i][number(*distance)], v1::Snapshot::kEventsFieldNumber,
                          [&](v1::Event& event) { fill_event(*world_, *news[i].event, *distance, event); });
    is_urgent_ |= news[i].concerns(gaze);
    note_nearness(gaze, news[i].event->at);
  }
}

void DeltaWriter::add_private_fields(const Gaze& gaze, const Baseline& baseline) {
  if (const BodyId foe = far_foe_of(*world_, gaze); foe != kNobody && changes_.has_changed(foe)) {
    add_field<v1::Body>(v1::Snapshot::kFarFoeFieldNumber, [&](v1::Body& body) { fill_far_foe(*world_, foe, body); });
  }
  if (!gaze.seat) return;
  const Player& player = world_->players[*gaze.seat];
  const std::size_t size_before = fields_.size();
  if (player.self_changed_at == prepared_at_) {
    add_field<v1::Self>(v1::Snapshot::kSelfFieldNumber, [&](v1::Self& self) { fill_self(*world_, *gaze.seat, self); });
  }
  if (player.acknowledged != baseline.ack) add_number(v1::Snapshot::kAckFieldNumber, player.acknowledged);
  is_urgent_ |= fields_.size() > size_before;
}

void DeltaWriter::add_body(const Gaze& gaze, BodyId id) {
  const auto fill = [&](v1::Body& body) { fill_body_for(match_, gaze, id, body); };
  if (gaze.sees_all() && !world_->bodies[id].is_contestant())
    return add_field<v1::Body>(v1::Snapshot::kBodiesFieldNumber, fill);
  add_shared<v1::Body>(body_pieces_[id], v1::Snapshot::kBodiesFieldNumber, fill);
}

void DeltaWriter::add_number(int field, std::uint32_t value) {
  std::array<std::uint8_t, 8> bytes{};
  const std::uint8_t* end = WireFormatLite::WriteUInt32ToArray(field, value, bytes.data());
  fields_.append(reinterpret_cast<const char*>(bytes.data()), end - bytes.data());
}

void DeltaWriter::note_nearness(const Gaze& gaze, Point at) {
  is_urgent_ |= steps_between(at, world_->bodies[gaze.focus].at) <= kSurroundingSteps;
}

// The frame's length, ServerMessage.delta, Snapshot.steps, and then the other fields.
void DeltaWriter::append_frame(std::string& out) const {
  const auto field_size = [](std::uint32_t size) { return 1 + CodedOutputStream::VarintSize32(size) + size; };
  const std::uint32_t delta_size = (steps_size_ > 0 ? field_size(steps_size_) : 0) + fields_.size();
  std::array<std::uint8_t, 20> head{};
  std::uint8_t* end = CodedOutputStream::WriteVarint32ToArray(field_size(delta_size), head.data());
  *end++ = length_tag(v1::ServerMessage::kDeltaFieldNumber);
  end = CodedOutputStream::WriteVarint32ToArray(delta_size, end);
  if (steps_size_ > 0) {
    *end++ = length_tag(v1::Snapshot::kStepsFieldNumber);
    end = CodedOutputStream::WriteVarint32ToArray(steps_size_, end);
  }
  out.append(reinterpret_cast<const char*>(head.data()), end - head.data())
      .append(steps_.data(), steps_size_)
      .append(fields_);
}

}  // namespace slime::match
