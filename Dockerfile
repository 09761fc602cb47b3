# One image for the arenas (fly.toml) and the site (fly.site.toml).
FROM denoland/deno:2.9.6 AS client
WORKDIR /build
COPY . .
RUN deno install --frozen --quiet
RUN deno eval 'import { buildClient } from "./tools/build.ts"; await buildClient();'

FROM denoland/deno:2.9.6
WORKDIR /app
COPY deno.json deno.lock ./
COPY protocol protocol
COPY arena arena
COPY site site
COPY web/text web/text
RUN deno install --frozen --quiet --entrypoint arena/main.ts site/main.ts
COPY tools/deploy/entrypoint.sh ./
COPY --from=client /build/dist dist
# Fly gives a volume to the image's user. Docker copies this folder's owner to a new one.
RUN install -d -o deno -g deno /data
USER deno
ENV DENO_NO_UPDATE_CHECK=1
ENTRYPOINT ["sh", "entrypoint.sh"]
CMD ["arena"]
