#include <algorithm>
#include <array>

#include "tests/fuzz/targets/mutators.hpp"

namespace slime::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

std::uint64_t draw_number(std::uint64_t old, sim::Dice& dice) {
  switch (dice.below(5)) {
    case 0: return old + dice.between(-2, 2);
    case 1: return dice.below(8);
    case 2: return dice.below(300);
    case 3: return (std::uint64_t{1} << dice.below(33)) + dice.between(-1, 1);
    default: return dice.percent(50) ? UINT64_MAX - dice.below(3) : INT32_MAX;
  }
}

std::string draw_text(std::string text, const FieldDescriptor& field, Mutation& mutation) {
  constexpr std::array kOddText{"", " ", "\n", "{}", "%s", "\u202e", "\u0301", "\u200d", "\U0001f642", "\u5b57", "W"};
  sim::Dice& dice = mutation.dice;
  if (field.type() == FieldDescriptor::TYPE_BYTES || dice.percent(50)) {
    mutation.mutate_bytes(text);
    // A string that is not UTF-8 would spoil the whole input. The targets' junk covers those.
    if (field.type() == FieldDescriptor::TYPE_STRING) std::erase_if(text, [](char c) { return (c & 0x80) != 0; });
    return text;
  }
  if (dice.percent(30)) text.clear();
  const char* piece = kOddText[dice.below(kOddText.size())];
  for (int i = 1 << dice.below(9); i > 0; --i) text += piece;
  return text;
}

// One value of a message: a field, or a place in a list. The place past the end adds to the list.
struct Slot {
  Message& message;
  const FieldDescriptor* field;
  int index;

  template <class Get, class Set, class GetAt, class SetAt, class Add, class Draw>
  void redraw(Get get, Set set, GetAt get_at, SetAt set_at, Add add, const Draw& draw) const {
    const Reflection& mirror = *message.GetReflection();
    if (!field->is_repeated()) return (mirror.*set)(&message, field, draw((mirror.*get)(message, field)));
    if (index == mirror.FieldSize(message, field)) return (mirror.*add)(&message, field, draw({}));
    (mirror.*set_at)(&message, field, index, draw((mirror.*get_at)(message, field, index)));
  }

  Message& child() const {
    const Reflection& mirror = *message.GetReflection();
    if (!field->is_repeated()) return *mirror.MutableMessage(&message, field);
    if (index == mirror.FieldSize(message, field)) return *mirror.AddMessage(&message, field);
    return *mirror.MutableRepeatedMessage(&message, field, index);
  }
};

#define SLIME_ACCESSORS(Type)                                                                                     \
  &Reflection::Get##Type, &Reflection::Set##Type, &Reflection::GetRepeated##Type, &Reflection::SetRepeated##Type, \
      &Reflection::Add##Type

void mutate_slot(const Slot& slot, Mutation& mutation) {
  const auto number = [&](std::uint64_t old) { return draw_number(old, mutation.dice); };
  const auto text = [&](std::string old) { return draw_text(std::move(old), *slot.field, mutation); };
  const auto choice = [&](int /*old*/) { return mutation.dice.between(-1, slot.field->enum_type()->value_count()); };
  switch (slot.field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32: return slot.redraw(SLIME_ACCESSORS(Int32), number);
    case FieldDescriptor::CPPTYPE_INT64: return slot.redraw(SLIME_ACCESSORS(Int64), number);
    case FieldDescriptor::CPPTYPE_UINT32: return slot.redraw(SLIME_ACCESSORS(UInt32), number);
    case FieldDescriptor::CPPTYPE_UINT64: return slot.redraw(SLIME_ACCESSORS(UInt64), number);
    case FieldDescriptor::CPPTYPE_BOOL: return slot.redraw(SLIME_ACCESSORS(Bool), std::logical_not<bool>());
    case FieldDescriptor::CPPTYPE_ENUM: return slot.redraw(SLIME_ACCESSORS(EnumValue), choice);
    case FieldDescriptor::CPPTYPE_STRING: return slot.redraw(SLIME_ACCESSORS(String), text);
    case FieldDescriptor::CPPTYPE_MESSAGE: return mutate_field(slot.child(), mutation);
    default: throw std::logic_error(slot.field->full_name() + " has a type that is not mutated");
  }
}

// Drops, moves or copies an entry of a list.
void rearrange(const Slot& entry, sim::Dice& dice) {
  const Reflection& mirror = *entry.message.GetReflection();
  const int size = mirror.FieldSize(entry.message, entry.field);
  if (dice.percent(30)) return mirror.SwapElements(&entry.message, entry.field, entry.index, dice.below(size));
  if (dice.percent(50) && entry.field->message_type() != nullptr) {
    return mirror.AddMessage(&entry.message, entry.field)->CopyFrom(entry.child());
  }
  for (int i = entry.index + 1; i < size; ++i) mirror.SwapElements(&entry.message, entry.field, i - 1, i);
  mirror.RemoveLast(&entry.message, entry.field);
}

// Mostly one that holds messages, since most of an input lies below those.
const FieldDescriptor* pick_field(const Message& message, sim::Dice& dice) {
  std::vector<const FieldDescriptor*> fields;
  message.GetReflection()->ListFields(message, &fields);
  if (dice.percent(60)) std::erase_if(fields, [](const auto* field) { return field->message_type() == nullptr; });
  if (!fields.empty() && dice.percent(85)) return fields[dice.below(fields.size())];
  return message.GetDescriptor()->field(dice.below(message.GetDescriptor()->field_count()));
}

}  // namespace

void mutate_field(Message& message, Mutation& mutation) {
  if (message.GetDescriptor()->field_count() == 0) return;
  sim::Dice& dice = mutation.dice;
  const FieldDescriptor* field = pick_field(message, dice);
  if (dice.percent(3)) return message.GetReflection()->ClearField(&message, field);
  const int size = field->is_repeated() ? message.GetReflection()->FieldSize(message, field) : 0;
  const Slot slot{message, field, dice.percent(10) ? size : dice.below(size)};
  if (slot.index < size && dice.percent(12)) return rearrange(slot, dice);
  mutate_slot(slot, mutation);
}

}  // namespace slime::fuzz
