name: slime-royale

services:
  server:
    image: slime-royale
    build:
      context: ..
      dockerfile: docker/Dockerfile
    # The invite must name this machine, since players cannot reach the container's own address.
    command: ["--set", "server.public_address=${SLIME_HOST:-localhost}:${SLIME_PORT:-7546}"]
    environment:
      SLIME_PASSWORD: ${SLIME_PASSWORD:-}
    ports:
      - "${SLIME_PORT:-7546}:7546"
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    logging:
      driver: local  # It rotates its files, which the default driver does not.

volumes:
  data:
