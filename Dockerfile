# Lanthorn for a home server. docs/installing.md says how to use it.

FROM node:22-trixie-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends python3-pip
WORKDIR /source
COPY . .
RUN python3 -m pip wheel --no-deps --wheel-dir /wheel . && cp constraints.txt /wheel

FROM python:3.13-slim-trixie
# llama.cpp's wheel needs this library.
RUN apt-get update && apt-get install --yes --no-install-recommends libgomp1 && rm -r /var/lib/apt/lists/*
RUN --mount=from=build,source=/wheel,target=/wheel \
    python3 -m pip install --no-cache-dir --constraint /wheel/constraints.txt "$(ls /wheel/*.whl)[postgres,mongodb]"
RUN useradd --uid 1000 --create-home lanthorn && install -d -o lanthorn -g lanthorn -m 700 /data /cache
USER lanthorn
WORKDIR /home/lanthorn
ENV LANTHORN_HOME=/data LANTHORN_CACHE=/cache
VOLUME ["/data", "/cache"]
EXPOSE 8420
HEALTHCHECK --timeout=10s --start-period=60s \
    CMD ["python3", "-c", "from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8420/api/health')"]
CMD ["lanthorn", "serve", "--host", "0.0.0.0", "--port", "8420", "--no-browser"]
