# `kubectl create` takes one ready server out of the fleet, and answers with its address, port and fingerprint.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: slime-royale
