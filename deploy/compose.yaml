# relaykb, with SGLang on one NVIDIA GPU, or on as many as GPUS says. See docs/serving.md.
# The default model fits a card of 24 GB. docs/engines.md gives other models' memory, and serving.md their MAMBA_RATIO.
name: relaykb

services:
  sglang:
    image: lmsysorg/sglang:v0.5.23
    entrypoint: [python3, -m, sglang.launch_server]
    # No port is published: only relaykb reaches it.
    command: >-
      --model-path ${MODEL:-RedHatAI/Qwen3.5-9B-FP8-dynamic} --host 0.0.0.0 --port 30000
      --schedule-policy lpm --enable-metrics --enable-cache-report --sleep-on-idle
      --constrained-json-disable-any-whitespace --mem-fraction-static 0.85 --context-length 32768
      --watchdog-timeout 1200 --enable-p2p-check --tp-size ${GPUS:-1}
      --kv-cache-dtype ${KV_CACHE:-auto} --reasoning-parser qwen3
      --mamba-radix-cache-strategy extra_buffer_lazy --mamba-full-memory-ratio ${MAMBA_RATIO:-2.1}
    environment:
      - HF_TOKEN
      - HF_ENDPOINT
      - SGLANG_WARMUP_TIMEOUT=1200
      - SGLANG_ENABLE_TP_MEMORY_INBALANCE_CHECK=0
    # The first start compiles kernels for up to 20 minutes. `docker compose logs -f sglang` shows how far it is.
    volumes: [models:/root/.cache/huggingface, kernels:/root/.cache/sglang]
    shm_size: 16gb
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: "${GPUS:-1}", capabilities: [gpu] }]
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:30000/ready')"]
      interval: 30s
      start_period: 60m
    restart: unless-stopped

  relaykb:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [serve, --host, 0.0.0.0, --port, "8737"]
    ports: ["127.0.0.1:8737:8737"]
    user: ${OWNER:-1000:1000}
    environment:
      RELAYKB_BASE_URL: http://sglang:30000/v1
      RELAYKB_CONCURRENCY: "32"
      RELAYKB_USER: ${USER:-reviewer}
      TZ: ${TZ:-UTC}
    env_file: [{ path: .env, required: false }]
    volumes: ["${KB:?name the folder of the knowledge base in KB}:/kb"]
    depends_on:
      sglang: { condition: service_healthy }
    stop_grace_period: 60s
    restart: unless-stopped

volumes:
  models:
  kernels:
