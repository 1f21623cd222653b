# Two images, each for all services. The container's command selects the service.
#   --target production   for Kubernetes: the services and their libraries
#   the last stage        for Compose: also the simulated providers, the supervisor, the CLI and fault injection

FROM node:26-slim AS build
ENV CI=true DO_NOT_TRACK=1 TURBO_TELEMETRY_DISABLED=1 CHECKPOINT_DISABLE=1
WORKDIR /app
COPY package.json ./
RUN npm install --global "$(node -p 'require("./package.json").packageManager')"
# The downloads depend on the lock file alone, so an edit to the source does not repeat them.
COPY pnpm-*.yaml ./
COPY infra/patches infra/patches
RUN pnpm fetch
COPY . .
RUN pnpm install --frozen-lockfile --offline \
  && pnpm build \
  && find . \( -name node_modules -o -name .turbo \) -prune -exec rm -rf {} + \
  && chmod -R a+rX .

FROM build AS production-files
# Of tooling/, only the libraries that the console imports remain. Prisma ships a query compiler for every database.
RUN pnpm install --frozen-lockfile --offline --prod --filter '{services/*}...' --filter '!@backstitch/providers' \
  && rm -r services/providers services/*/src/main-with-faults.ts \
  && find tooling -mindepth 1 -maxdepth 1 -regextype egrep ! -regex '.*/(audit|client|load|operator-api|scenarios)' -exec rm -r {} + \
  && find services/console/web -mindepth 1 -maxdepth 1 ! -name dist -exec rm -r {} + \
  && find . -xtype l -delete \
  && find . -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.[cm]ts' -o -name '*.fixture.ts' \) -delete \
  && find node_modules -type f -name 'query_compiler_*' ! -name '*.postgresql.*' -delete \
  && mkdir /production \
  && mv node_modules packages services tooling /production \
  && chmod -R a+rX /production

FROM node:26-slim AS production
ENV NODE_ENV=production
WORKDIR /app
COPY --from=production-files /production .
RUN install -d -o node -g node /data
# Kubernetes can verify `runAsNonRoot` only for a numeric user. This is the user `node`.
USER 1000:1000
ENTRYPOINT ["node"]
CMD ["services/order/src/main.ts"]

FROM build AS compose-files
RUN pnpm install --frozen-lockfile --offline --prod && chmod -R a+rX .

FROM node:26-slim
ENV NODE_ENV=production NODE_COMPILE_CACHE=/tmp/compile-cache SAGA_LAUNCHER=compose
WORKDIR /app
COPY --from=compose-files /app .
RUN ln -s /app/tooling/cli/src/main.ts /usr/local/bin/saga && install -d -o node -g node /data /gateway-key
USER node
HEALTHCHECK --interval=2s --timeout=5s --start-period=120s CMD ["bash", "infra/healthcheck.sh"]
ENTRYPOINT ["node", "--max-semi-space-size=1", "tooling/stack/src/container/main.ts"]
