# See docs/docker.md.
FROM python:3.11-slim AS build
ARG EXTRAS=camera,postgres
WORKDIR /source
COPY . .
RUN python -m venv /opt/puntobanco \
    && /opt/puntobanco/bin/pip install --no-cache-dir -c constraints.txt ".[${EXTRAS}]"

FROM python:3.11-slim
COPY --from=build /opt/puntobanco /opt/puntobanco
RUN useradd --uid 10001 --create-home puntobanco && install -d -o puntobanco -m 700 /data
ENV PATH=/opt/puntobanco/bin:$PATH PUNTOBANCO_DATA=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["puntobanco"]
CMD ["serve", "--host", "0.0.0.0"]
