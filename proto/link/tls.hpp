// TLS 1.3 with no socket: bytes in, bytes out. An idle stream holds no buffers.
#pragma once

#include <openssl/types.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace slime::link {

// A new private key and a certificate that it signs itself, as the text of one PEM file.
std::string make_certificate_pem();

// What all the streams of one end share. Copies are cheap, and safe to use from any thread.
class TlsContext {
 public:
  // It knows the system's public authorities.
  static TlsContext for_client();
  // The two files may be one. Throws InputError.
  static TlsContext for_server(const std::filesystem::path& certificate_file, const std::filesystem::path& key_file);

  // A server's: the first half of the SHA-256 of its public key, so it outlasts a renewal that keeps the key.
  std::string fingerprint() const;

 private:
  friend class TlsStream;
  explicit TlsContext(SSL_CTX* context);

  std::shared_ptr<SSL_CTX> context_;
};

class TlsStream {
 public:
  enum class Status { Open, Closed, NotTls, Broken };

  // The server's end.
  explicit TlsStream(const TlsContext& context);
  // The client's end. It speaks first, so call receive() with no input. It accepts any certificate: check
  // peer_fingerprint() or is_signed_by_authority() before sending anything.
  TlsStream(const TlsContext& context, const std::string& host);

  // Takes all of `input`. What it decrypts is appended to `plain`, and its own answers to `wire`.
  Status receive(std::string_view input, std::string& plain, std::string& wire);
  // Once the stream is established.
  void send(std::string_view plain, std::string& wire);

  bool is_established() const;
  std::string peer_fingerprint() const;
  // Whether a public authority vouches for the certificate, for the host that was asked for.
  bool is_signed_by_authority() const;

 private:
  std::unique_ptr<SSL, void (*)(SSL*)> ssl_;
};

}  // namespace slime::link
