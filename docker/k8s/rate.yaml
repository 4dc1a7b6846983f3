# Merges the shards of tournament.yaml. The standings are its log, and the report goes beside the shards.
apiVersion: batch/v1
kind: Job
metadata:
  name: slime-rate
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: rate
          image: slime-royale-tournament:0.1.0
          command: [sh, -c, "exec slime-match rate shard-*.jsonl --report report.html"]
          resources:
            requests: {cpu: 500m, memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: results, mountPath: /data}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: slime-tournament}
