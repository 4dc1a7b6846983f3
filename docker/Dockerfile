# From the root of the checkout:  docker build -f docker/Dockerfile -t slime-royale .
ARG BASE=docker.io/library/debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts/install-packages scripts/packages.txt scripts/
RUN scripts/install-packages base package
COPY . .
ARG JOBS
RUN cmake --preset release -DSLIME_CLIENT=OFF -DSLIME_TESTS=OFF \
    && cmake --build build --parallel "${JOBS:-$(nproc)}" --target package

# The package names the libraries that it needs, so they are right for any Debian base.
FROM ${BASE} AS server
COPY --from=build /source/build/packages/*.deb /tmp/
RUN apt-get update \
    && apt-get install -y --no-install-recommends /tmp/*.deb ca-certificates \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --no-log-init slime \
    && install -d -o slime -g slime /data
USER 10001:10001
# The server and `slime-server ctl` both look for slime-data in the working folder.
WORKDIR /data
VOLUME /data
EXPOSE 7546
HEALTHCHECK --interval=15s --timeout=10s --start-period=10s CMD ["slime-server", "ctl", "health"]
ENTRYPOINT ["slime-server"]

# With --target tournament: slime-match, and what Python bots need.
FROM server AS tournament
USER root
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3 \
    && rm -rf /var/lib/apt/lists/*
USER 10001:10001
ENV PYTHONPATH=/usr/share/slime-royale/client/python
HEALTHCHECK NONE
ENTRYPOINT ["slime-match"]

FROM server
