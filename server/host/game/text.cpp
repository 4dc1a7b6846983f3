#include "server/host/game/text.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "common/utf8.hpp"

namespace slime::host {
namespace {

constexpr int kMaxMarksOnALetter = 3;
constexpr char32_t kBlankBraille = 0x2800;

// Letters of other alphabets, digits and signs, each above the Latin letter that it passes for.
constexpr std::u32string_view kLookAlikes = U"АВЕКМНОРСТУХЅІЈԚԜаеорсухѕіјԁһԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυɑɡıǀ01|Ii";
constexpr std::u32string_view kPassesFor = U"abekmhopctyxsljqwaeopcyxsljdhqwlabezhlkmnoptyxalkvopuagllollll";
static_assert(kLookAlikes.size() == kPassesFor.size());

// Empty if the text is not UTF-8.
std::string normalize(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result,
                                 static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  return size < 0 ? "" : std::string(result, result + size);
}

enum class Glyph { Visible, Mark, Blank, Hidden };

Glyph glyph_of(char32_t letter) {
  if (letter == kBlankBraille || letter == '\t' || letter == '\n') return Glyph::Blank;
  if (utf8proc_get_property(letter)->ignorable != 0) return Glyph::Hidden;
  switch (*utf8proc_category_string(letter)) {
    case 'C': return Glyph::Hidden;
    case 'Z': return Glyph::Blank;
    case 'M': return Glyph::Mark;
    default: return Glyph::Visible;
  }
}

}  // namespace

std::string clean_text(std::string_view text) {
  std::u32string kept;
  int marks_allowed = 0;
  for (const char32_t letter : from_utf8(normalize(text, UTF8PROC_COMPOSE | UTF8PROC_IGNORE))) {
    const Glyph glyph = glyph_of(letter);
    if (glyph == Glyph::Visible || (glyph == Glyph::Mark && marks_allowed-- > 0)) kept.push_back(letter);
    if (glyph == Glyph::Blank && !kept.empty() && kept.back() != ' ') kept.push_back(' ');
    if (glyph == Glyph::Visible || glyph == Glyph::Blank)
      marks_allowed = glyph == Glyph::Blank ? 0 : kMaxMarksOnALetter;
  }
  if (kept.ends_with(' ')) kept.pop_back();
  return normalize(to_utf8(kept), UTF8PROC_COMPOSE);
}

std::string look_of(std::string_view name) {
  std::u32string look;
  constexpr int kBareLetters = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_LUMP;
  for (const char32_t letter : from_utf8(normalize(name, kBareLetters))) {
    const std::size_t alike = kLookAlikes.find(letter);
    const char32_t seen = alike == std::u32string_view::npos ? utf8proc_tolower(letter) : kPassesFor[alike];
    if (seen != ' ') look += seen == 'm' ? U"rn" : std::u32string(1, seen);
  }
  return to_utf8(look);
}

std::string fold_case(std::string_view text) {
  return normalize(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

std::size_t count_characters(std::string_view text) { return from_utf8(text).size(); }

std::string first_characters(std::string_view text, std::size_t count) { return to_utf8(from_utf8(text, count)); }

bool is_one_line_of_text(std::string_view text) {
  return !text.empty() && is_utf8(text) && text.find_first_of(std::string_view("\r\n\0", 3)) == std::string_view::npos;
}

}  // namespace slime::host
