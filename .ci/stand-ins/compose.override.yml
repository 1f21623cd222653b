# The engine of .ci/with-docker routes no container to the outside, so the build uses the machine's network.
x-service: &service
  build:
    network: host

services:
  order: *service
  product: *service
  payment: *service
  providers: *service
  console: *service
