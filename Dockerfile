FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# For computer levels 5 to 8 and deeper reviews, add: RUN apt-get update && apt-get install -y stockfish
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 sachmat && install -d -o sachmat /data
COPY --from=build /source/target/release/sachmat /usr/local/bin/
USER sachmat
WORKDIR /data
ENV DATABASE_PATH=/data/sachmat.redb
VOLUME /data
ENTRYPOINT ["sachmat"]
CMD ["run"]
