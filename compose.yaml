# A room with PostgreSQL, video and HTTPS. It takes three values from .env: see docs/docker.md.
name: puntobanco

services:
  room:
    build: .
    command: [serve, --host, 0.0.0.0, --config, /etc/puntobanco.toml, --log-level, info]
    environment:
      PUNTOBANCO_DATABASE: postgresql://puntobanco@database/puntobanco
      PGPASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    configs:
      - { source: room, target: /etc/puntobanco.toml }
    depends_on:
      database: { condition: service_healthy }
    ulimits: { nofile: 65536 }
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: puntobanco
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the image's first start runs a temporary server on a socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, puntobanco]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  video:
    image: bluenviron/mediamtx:1.17.1
    configs:
      - { source: video, target: /mediamtx.yml }
    ports: ["8189:8189/udp", "8189:8189/tcp"]
    restart: unless-stopped

  proxy:
    image: caddy:2.11
    command: [caddy, reverse-proxy, --from, "${ROOM_HOST:?set it in .env}", --to, "room:8000"]
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
    networks:
      # The address is fixed so that the room can trust this proxy and nothing else.
      default: { ipv4_address: 172.29.87.2 }
    ulimits: { nofile: 65536 }
    restart: unless-stopped

configs:
  room:
    # The settings file. docs/settings.md describes every key.
    content: |
      [room]
      public_url = "https://${ROOM_HOST}"
      trusted_proxies = ["172.29.87.2"]

      [video]
      url = "http://room:${VIDEO_PASSWORD:?set it in .env}@video:8889"

  video:
    # WebRTC alone, and only for the room, which decides who may publish and watch.
    content: |
      logLevel: warn
      rtsp: false
      rtmp: false
      hls: false
      srt: false
      authInternalUsers:
        - user: room
          pass: "${VIDEO_PASSWORD}"
          permissions: [{ action: publish }, { action: read }]
      webrtcLocalUDPAddress: ":8189"
      webrtcLocalTCPAddress: ":8189"
      webrtcIPsFromInterfaces: false
      webrtcAdditionalHosts: ["${ROOM_HOST}"]
      paths:
        all_others:

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.87.0/24, ip_range: 172.29.87.128/25 }

volumes:
  database:
  certificates:
