# From the repository's root: docker build -f deploy/Dockerfile -t battlecards .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/battlecards \
    && /opt/battlecards/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --uid 1000 battlecards && install -d -o battlecards -m 700 /data
COPY --from=build /opt/battlecards /opt/battlecards
ENV PATH=/opt/battlecards/bin:$PATH BATTLECARDS_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 1000
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["battlecards"]
CMD ["serve", "--host", "0.0.0.0"]
