packages:
  - packages/*
  - services/*
  - tooling/*
  - tests

# Libraries that several packages share, so that all get one version.
catalog:
  "@prisma/adapter-pg": ~7.10.1
  "@prisma/client": ~7.10.1
  "@types/express": ^5.0.6
  "@types/pg": ^8.23.1
  express: ^5.3.0
  lru-cache: ^11.6.11
  p-wait-for: ^7.0.0
  pg: ^8.23.1
  prisma: ~7.10.1
  undici: ^8.14.1
  uuid: ^14.0.3
  zod: ^4.7.3

# The generated client needs neither of these optional peers, which would put Prisma's CLI and a compiler into the images.
overrides:
  "@prisma/client>prisma": "-"
  "@prisma/client>typescript": "-"

# No dependency needs its install script.
allowBuilds:
  "@prisma/engines": false
  "@scarf/scarf": false
  cpu-features: false
  esbuild: false
  prisma: false
  protobufjs: false
  ssh2: false

patchesDir: infra/patches
patchedDependencies:
  kafkajs@2.2.4: infra/patches/kafkajs@2.2.4.patch
