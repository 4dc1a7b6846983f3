# Servers that are kept warm. Each ends itself a minute after its last player leaves, and Agones replaces it.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: slime-royale
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7546
          protocol: TCP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          securityContext:
            runAsNonRoot: true
            fsGroup: 10001
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: server
              image: slime-royale:0.1.0
              args:
                - --set=server.threads=1  # It would otherwise count the node's cores.
                - --set=server.max_connections=1000
                - --set=server.record=false  # The data folder ends with the pod.
                - --set=server.log_format=json
              env:
                - name: SLIME_PASSWORD
                  valueFrom:
                    secretKeyRef: {name: slime-royale, key: password, optional: true}
              resources:
                requests: {cpu: 500m, memory: 256Mi}
                limits: {memory: 512Mi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: data, mountPath: /data}
          volumes:
            - name: data
              emptyDir: {sizeLimit: 256Mi}
