#include "server/match/broadcast.hpp"

#include "proto/codec/framing.hpp"
#include "server/match/announcements.hpp"
#include "server/match/snapshots/delta_writer.hpp"
#include "server/match/snapshots/keyframe.hpp"
#include "slime/v1/session.pb.h"

namespace slime::match {

using namespace sim;

struct Broadcast::State {
  explicit State(const Match& of) : match(of), deltas(of) {}

  // A level's MatchStart, each form made when first wanted.
  struct Opening {
    Tick level_started_at = -1;
    v1::ServerMessage message;
    std::string frame;
    std::string first_reach;
  };

  const Match& match;
  DeltaWriter deltas;
  NewsDesk news_desk;
  Opening cached_opening;
  v1::ServerMessage keyframe;

  Opening& opening() {
    if (cached_opening.level_started_at != match.world().started_at) {
      cached_opening = {match.world().started_at};
      fill_match_start(match, *cached_opening.message.mutable_match_start());
    }
    return cached_opening;
  }

  std::string_view first_reach(const Gaze& gaze) {
    if (!gaze.sees_all()) return {};
    if (opening().first_reach.empty()) opening().first_reach = first_reach_masks(match.world());
    return opening().first_reach;
  }

  void append_opening(const Gaze& gaze, std::string& out) {
    if (gaze.sees_all()) {
      v1::ServerMessage message = opening().message;
      message.mutable_match_start()->mutable_map()->set_reach(std::string(first_reach(gaze)));
      return codec::append_frame(message, out);
    }
    if (opening().frame.empty()) codec::append_frame(opening().message, opening().frame);
    out += opening().frame;
  }

  // Moves the viewer's focus on to this tick.
  Gaze aim(Viewer& viewer) const {
    const World& world = match.world();
    if (viewer.sees_all_) return {.window = world.terrain.bounds()};
    if (std::exchange(viewer.aimed_in_level_, world.started_at) != world.started_at) viewer.focus_ = kNobody;
    const BodyId focus = choose_focus(world, viewer.seat_, viewer.focus_, std::exchange(viewer.wish_, std::nullopt));
    const Point centre = world.bodies[focus].at;
    // A mirror centres on the focus only while it lives.
    const bool has_moved_unseen = !world.bodies[focus].is_alive() && window_around(centre) != viewer.window_;
    if (std::exchange(viewer.focus_, focus) != focus || has_moved_unseen) viewer.resync();
    return {viewer.seat_, focus, window_around(centre)};
  }

  void add_events(const Gaze& gaze, v1::Snapshot& out) {
    for (const News& news : news_desk.gather(match.world())) {
      if (const auto distance = news.distance_for(gaze))
        fill_event(match.world(), *news.event, *distance, *out.add_events());
    }
  }

  void fill_view(const Gaze& gaze, v1::Snapshot& out) {
    out.Clear();
    fill_keyframe(match, gaze, first_reach(gaze), out);
    add_events(gaze, out);
  }
};

Broadcast::Broadcast(const Match& match) : state_(std::make_unique<State>(match)) {}
Broadcast::~Broadcast() = default;

Urgency Broadcast::write(Viewer& viewer, std::string& out) {
  const World& world = state_->match.world();
  const Gaze gaze = state_->aim(viewer);
  if (std::exchange(viewer.level_started_at_, world.started_at) != world.started_at) {
    state_->append_opening(gaze, out);
    viewer.resync();
  }
  if (viewer.written_at_ == world.now) return Urgency::Nothing;
  Urgency urgency = Urgency::Now;
  if (viewer.written_at_ == world.now - 1) {
    const Baseline baseline{viewer.window_, world.now - viewer.sent_at_ - 1, viewer.ack_};
    urgency = state_->deltas.write(gaze, baseline, state_->news_desk.gather(world), out);
  } else {
    state_->fill_view(gaze, *state_->keyframe.mutable_keyframe());
    codec::append_frame(state_->keyframe, out);
  }
  viewer.window_ = gaze.window;
  viewer.written_at_ = world.now;
  if (urgency != Urgency::Nothing) viewer.sent_at_ = world.now;
  if (gaze.seat) viewer.ack_ = world.players[*gaze.seat].acknowledged;
  return urgency;
}

void Broadcast::view(Viewer& viewer, v1::Snapshot& keyframe) { state_->fill_view(state_->aim(viewer), keyframe); }

void Broadcast::events(Viewer& viewer, v1::Snapshot& snapshot) {
  if (!state_->match.world().events.empty()) state_->add_events(state_->aim(viewer), snapshot);
}

const v1::MatchStart& Broadcast::match_start() { return state_->opening().message.match_start(); }

}  // namespace slime::match
