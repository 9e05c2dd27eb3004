# Lanthorn on a home server. docs/installing.md says how to start it and sign in.
services:
  lanthorn:
    build: .
    restart: unless-stopped
    init: true
    ports:
      # This is plain HTTP, open to the whole network. Behind a TLS proxy on this machine, use "127.0.0.1:8420:8420".
      - "8420:8420"
    environment:
      # The names by which browsers reach this machine, separated by commas. An IP address needs no entry.
      LANTHORN_ALLOWED_HOSTS: ""
    extra_hosts:
      # This name reaches a model server on this machine, such as Ollama.
      - host.docker.internal:host-gateway
    volumes:
      - data:/data
      - cache:/cache
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
  cache:
