# The server and its page. From the project's root: docker build -f packaging/Dockerfile -t snowmaze-server .

FROM debian:12-slim AS page
WORKDIR /source
COPY . .
RUN ./run page

FROM debian:12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
    gcc libc6-dev meson ninja-build pkgconf \
    libcjson-dev libenet-dev libevent-dev libhttp-parser-dev libmd-dev libqrencode-dev \
    libsodium-dev libsqlite3-dev libstb-dev libutf8proc-dev \
    libminiupnpc-dev libnatpmp-dev libwslay-dev
WORKDIR /source
COPY . .
RUN meson setup /build -Dclient=disabled -Dtests=disabled && ninja -C /build snowmaze-server

FROM debian:12-slim
RUN apt-get update && apt-get install -y --no-install-recommends \
    libminiupnpc17 libnatpmp1 \
    libcjson1 libenet7 libevent-core-2.1-7 libevent-extra-2.1-7 libhttp-parser2.9 libmd0 \
    libqrencode4 libsodium23 libsqlite3-0 libutf8proc2 libwslay1 \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 -m 0700 /data
COPY --from=build /build/snowmaze-server /usr/local/bin/
COPY assets/mazes /usr/local/share/snowmaze/assets/mazes
COPY --from=page /source/build-web/page /usr/local/share/snowmaze/web
USER 10001:10001
ENV SNOWMAZE_SERVER_DATA_DIR=/data
VOLUME /data
EXPOSE 27272/udp 27272/tcp
ENTRYPOINT ["snowmaze-server"]
