# Alert rules for the arenas' metrics. docs/monitoring.md says where to load them.
groups:
  - name: coil
    interval: 30s
    rules:
      - alert: CoilNoArena
        expr: absent(coil_players)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No arena runs, so nobody can play. Read `fly status` and `fly logs`.

      - alert: CoilArenaGone
        expr: coil_players offset 30m unless on (instance) coil_players
        for: 3m
        labels: { severity: warning }
        annotations:
          summary: An arena that ran half an hour ago is gone. Its volume may hold runs.

      - alert: CoilArenaRestarting
        expr: resets(coil_tick_seconds_count[15m]) >= 3
        labels: { severity: critical }
        annotations:
          summary: An arena keeps restarting. Look for `crashed` or `failed` in its log.

      - alert: CoilReportsFailing
        expr: coil_reports_failing == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The API or the database is down, and nobody new can join. Check Supabase.

      - alert: CoilOutboxGrowing
        expr: coil_outbox_bytes > 100e6
        labels: { severity: warning }
        annotations:
          summary: Runs are piling up on an arena's disk. Check the API and the database.

      - alert: CoilOutboxFull
        expr: coil_recording == 0
        labels: { severity: critical }
        annotations:
          summary: An outbox is full, and runs are being lost. Bring the API back.

      - alert: CoilUploadsFailing
        expr: coil_uploads_failing == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Recordings are not reaching the API. Read the function's log.

      - alert: CoilRecordingsLost
        expr: increase(coil_recordings_total{fate=~"overflowed|damaged|refused"}[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: A top run has lost its recording. Read the arena's log.

      - alert: CoilSeatsLow
        expr: sum by (region) (coil_players) / sum by (region) (coil_seats_max) > 0.7
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Over 70% of a region's seats are taken. Add an arena; nothing scales by itself.

      - alert: CoilArenaStruggling
        expr: coil_struggling == 1
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: An arena's ticks run long, so it admits nobody. Add one, or lower its seats.

      - alert: CoilArenaStalling
        expr: rate(coil_late_ticks_total[5m]) > 0.1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: An arena's ticks begin late. Check that its machine has a performance CPU.

      - alert: CoilMemoryHigh
        expr: coil_resident_bytes > 1.5e9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: An arena is running out of memory. Restart it; its games go on.

      - alert: CoilTicketsRefused
        expr: increase(coil_refusals_total{reason="ticket_invalid"}[5m]) > 10
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: An arena refuses tickets. Check that it has the API's COIL_TICKET_SECRET.

      - alert: CoilFlood
        expr: sum without (reason) (rate(coil_refusals_total{reason!~"left|restarting|shutting_down"}[5m])) > 20
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: An arena ends over 20 connections a second. The dashboard gives the reasons.
