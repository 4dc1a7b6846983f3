#include "proto/link/tls.hpp"

#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <array>
#include <system_error>

#include "common/input_error.hpp"
#include "proto/link/address.hpp"
#include "proto/link/secrets.hpp"

namespace slime::link {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

std::string take_openssl_error() {
  const unsigned long code = ERR_get_error();
  ERR_clear_error();
  if (ERR_SYSTEM_ERROR(code)) return std::generic_category().message(ERR_GET_REASON(code));
  const char* reason = ERR_reason_error_string(code);
  return reason != nullptr ? reason : "unknown error";
}

void ensure(bool succeeded) {
  if (!succeeded) throw std::runtime_error(fmt::format("OpenSSL failed: {}.", take_openssl_error()));
}

std::string fingerprint_of(const X509* certificate) {
  if (certificate == nullptr) return "";
  const X509_PUBKEY* key = X509_get_X509_PUBKEY(certificate);
  std::string encoded(i2d_X509_PUBKEY(key, nullptr), '\0');
  auto* target = reinterpret_cast<unsigned char*>(encoded.data());
  i2d_X509_PUBKEY(key, &target);
  return to_hex(sha256(encoded)).substr(0, kFingerprintDigits);
}

// For the length of one call, OpenSSL reads and writes the caller's own strings.
class LentBytes {
 public:
  LentBytes(SSL* ssl, std::string_view input, std::string& wire) : bio_(SSL_get_rbio(ssl)), input_(input), wire_(wire) {
    BIO_set_data(bio_, this);
  }
  ~LentBytes() { BIO_set_data(bio_, nullptr); }

  bool has_input() const { return !input_.empty(); }

  static const BIO_METHOD* method() {
    static const Owned<BIO_METHOD> kMethod = [] {
      Owned<BIO_METHOD> made(BIO_meth_new(BIO_TYPE_SOURCE_SINK, "lent bytes"), BIO_meth_free);
      BIO_meth_set_read(made.get(), read);
      BIO_meth_set_write(made.get(), write);
      BIO_meth_set_ctrl(made.get(), [](BIO*, int command, long, void*) -> long { return command == BIO_CTRL_FLUSH; });
      return made;
    }();
    return kMethod.get();
  }

 private:
  static int read(BIO* bio, char* target, int capacity) {
    std::string_view& input = static_cast<LentBytes*>(BIO_get_data(bio))->input_;
    BIO_clear_retry_flags(bio);
    if (input.empty()) {
      BIO_set_retry_read(bio);
      return -1;
    }
    const std::size_t size = input.copy(target, capacity);
    input.remove_prefix(size);
    return static_cast<int>(size);
  }

  static int write(BIO* bio, const char* bytes, int size) {
    static_cast<LentBytes*>(BIO_get_data(bio))->wire_.append(bytes, size);
    return size;
  }

  BIO* bio_;
  std::string_view input_;
  std::string& wire_;
};

TlsStream::Status status_after(const SSL* ssl, int result) {
  const int error = SSL_get_error(ssl, result);
  if (error == SSL_ERROR_WANT_READ) return TlsStream::Status::Open;
  const int reason = ERR_GET_REASON(ERR_peek_error());
  ERR_clear_error();
  if (error == SSL_ERROR_ZERO_RETURN) return TlsStream::Status::Closed;
  return reason == SSL_R_WRONG_VERSION_NUMBER ? TlsStream::Status::NotTls : TlsStream::Status::Broken;
}

}  // namespace

std::string make_certificate_pem() {
  const Owned<EVP_PKEY> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const Owned<X509> certificate(X509_new(), X509_free);
  const Owned<BIO> text(BIO_new(BIO_s_mem()), BIO_free_all);
  ensure(key && certificate && text);
  X509* made = certificate.get();
  X509_set_version(made, X509_VERSION_3);
  ASN1_INTEGER_set(X509_get_serialNumber(made), 1);
  X509_gmtime_adj(X509_getm_notBefore(made), 0);
  ASN1_TIME_set_string(X509_getm_notAfter(made), "99991231235959Z");  // RFC 5280's way to say never.
  X509_NAME_add_entry_by_txt(X509_get_subject_name(made), "CN", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>("Slime Royale server"), -1, -1, 0);
  X509_set_issuer_name(made, X509_get_subject_name(made));
  ensure(X509_set_pubkey(made, key.get()) == 1 && X509_sign(made, key.get(), EVP_sha256()) > 0);
  ensure(PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1);
  ensure(PEM_write_bio_X509(text.get(), made) == 1);
  char* bytes = nullptr;
  const long size = BIO_get_mem_data(text.get(), &bytes);
  return {bytes, static_cast<std::size_t>(size)};
}

TlsContext::TlsContext(SSL_CTX* context) : context_(context, SSL_CTX_free) {
  ensure(context != nullptr);
  ensure(SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION) == 1);
  ensure(SSL_CTX_set_ciphersuites(context, "TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256") == 1);
  // Every TLS 1.3 peer has one of these. Left to choose, a stranger could make each handshake cost ten times as much.
  ensure(SSL_CTX_set1_groups_list(context, "X25519:P-256") == 1);
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  SSL_CTX_set_num_tickets(context, 0);
}

TlsContext TlsContext::for_client() {
  TlsContext client(SSL_CTX_new(TLS_client_method()));
  ensure(SSL_CTX_set_default_verify_paths(client.context_.get()) == 1);
  return client;
}

TlsContext TlsContext::for_server(const std::filesystem::path& certificate_file,
                                  const std::filesystem::path& key_file) {
  const auto require = [](int result, const std::filesystem::path& file, std::string_view what) {
    if (result == 1) return;
    throw InputError(fmt::format("{}: cannot read {} from it: {}.", file.string(), what, take_openssl_error()));
  };
  TlsContext server(SSL_CTX_new(TLS_server_method()));
  SSL_CTX* context = server.context_.get();
  SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return 0; });  // Never ask on the terminal.
  require(SSL_CTX_use_certificate_chain_file(context, certificate_file.c_str()), certificate_file, "a PEM certificate");
  require(SSL_CTX_use_PrivateKey_file(context, key_file.c_str(), SSL_FILETYPE_PEM), key_file, "the certificate's key");
  require(SSL_CTX_check_private_key(context), key_file, "the certificate's key");
  return server;
}

std::string TlsContext::fingerprint() const { return fingerprint_of(SSL_CTX_get0_certificate(context_.get())); }

TlsStream::TlsStream(const TlsContext& context) : ssl_(SSL_new(context.context_.get()), SSL_free) {
  ensure(ssl_ != nullptr);
  BIO* bio = BIO_new(LentBytes::method());
  ensure(bio != nullptr);
  SSL_set_bio(ssl_.get(), bio, bio);
  SSL_set_accept_state(ssl_.get());
}

TlsStream::TlsStream(const TlsContext& context, const std::string& host) : TlsStream(context) {
  SSL_set_connect_state(ssl_.get());
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl_.get()), host.c_str()) == 1) return;
  ensure(SSL_set1_host(ssl_.get(), host.c_str()) == 1 && SSL_set_tlsext_host_name(ssl_.get(), host.c_str()) == 1);
}

TlsStream::Status TlsStream::receive(std::string_view input, std::string& plain, std::string& wire) {
  const LentBytes lent(ssl_.get(), input, wire);
  std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> record;
  ERR_clear_error();
  do {
    const int size = SSL_read(ssl_.get(), record.data(), record.size());
    if (size <= 0) return status_after(ssl_.get(), size);
    plain.append(record.data(), size);
  } while (lent.has_input());
  return Status::Open;
}

void TlsStream::send(std::string_view plain, std::string& wire) {
  const LentBytes lent(ssl_.get(), {}, wire);
  SSL_write(ssl_.get(), plain.data(), static_cast<int>(plain.size()));  // It fails only after receive() has.
}

bool TlsStream::is_established() const { return SSL_is_init_finished(ssl_.get()) == 1; }

std::string TlsStream::peer_fingerprint() const { return fingerprint_of(SSL_get0_peer_certificate(ssl_.get())); }

bool TlsStream::is_signed_by_authority() const {
  return SSL_get0_peer_certificate(ssl_.get()) != nullptr && SSL_get_verify_result(ssl_.get()) == X509_V_OK;
}

}  // namespace slime::link
