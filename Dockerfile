# The images of compose.yaml; see docs/deploy.md. All run as one unprivileged user, so that they can share volumes.
ARG STABLE=debian:bookworm-slim
# Debian's stable releases have no Asterisk.
ARG UNSTABLE=debian:sid-slim


FROM ${UNSTABLE} AS asterisk
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends asterisk asterisk-modules \
    && rm -rf /var/lib/apt/lists/* /etc/asterisk \
    && mkdir -p /etc/asterisk /run/asterisk /var/cache/asterisk \
    && chown -R 10001 /etc/asterisk /run/asterisk /var/cache/asterisk /var/lib/asterisk /var/log/asterisk /var/spool/asterisk
USER 10001
CMD ["asterisk", "-f", "-n"]


FROM ${UNSTABLE} AS test-calls
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends sip-tester \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10001 /speech
COPY tests/calls/sipp /scenarios
COPY deploy/container/test-calls /usr/local/bin/
USER 10001
CMD ["test-calls"]


FROM ${STABLE} AS database
RUN apt-get update \
    && mkdir -p /etc/postgresql-common/createcluster.d \
    && echo "create_main_cluster = false" > /etc/postgresql-common/createcluster.d/none.conf \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends postgresql-15 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 dutyline \
    && install -d -m 700 -o dutyline /var/lib/database /run/postgresql
COPY deploy/container/run-database /usr/local/bin/
ENV PATH=/usr/lib/postgresql/15/bin:/usr/local/bin:/usr/bin
USER 10001
STOPSIGNAL SIGINT
CMD ["run-database"]


# Last, so that it is what a plain `docker build` makes. It holds no model: those go into the cache's volume.
FROM ${STABLE} AS agent
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates python3-venv \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /var/lib/dutyline dutyline \
    && install -d -m 700 -o dutyline /var/lib/dutyline /var/lib/dutyline/asterisk /var/cache/dutyline /run/postgresql /speech
COPY requirements/run.txt /usr/src/
RUN python3 -m venv /opt/dutyline && /opt/dutyline/bin/pip install --no-cache-dir --requirement /usr/src/run.txt
COPY . /usr/src/dutyline
RUN /opt/dutyline/bin/pip install --no-cache-dir --no-deps /usr/src/dutyline
ENV PATH=/opt/dutyline/bin:/usr/local/bin:/usr/bin DUTYLINE_CACHE=/var/cache/dutyline
WORKDIR /var/lib/dutyline
USER 10001
CMD ["dutyline", "serve"]
