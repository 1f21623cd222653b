FROM apache/kafka:4.4.0
COPY --chown=appuser:0 log4j2.properties /etc/backstitch/
# Logs go only to stdout, whose size Compose limits. The image's default settings also write files that are never deleted.
ENV KAFKA_LOG4J_OPTS=-Dlog4j2.configurationFile=/etc/backstitch/log4j2.properties KAFKA_GC_LOG_OPTS=-Xlog:gc=off
