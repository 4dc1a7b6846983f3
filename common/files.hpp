#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace slime {

// The whole of a file or pipe. Throws InputError, naming the file, if it cannot be read or is past the limit.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// The same, less a byte-order mark. Its lines must end with LF or CRLF.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace slime
