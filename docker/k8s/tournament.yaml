# A tournament in eight shards. A pod that is lost is replaced by one that resumes its shard.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: slime-tournament
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: slime-tournament
spec:
  completionMode: Indexed
  completions: 8  # As in --shard, below.
  parallelism: 8
  backoffLimit: 16
  podReplacementPolicy: Failed  # Only once the old pod has stopped writing.
  podFailurePolicy:
    rules:
      - action: FailJob  # Bad flags, or results from other settings.
        onExitCodes: {operator: In, values: [2]}
      - action: Ignore
        onPodConditions: [{type: DisruptionTarget, status: "True"}]
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false  # Bots could read it.
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: shard
          image: slime-royale-tournament:0.1.0
          args:
            - --bot=reader
            - --bot=hunter
            - --bot=evader
            - --matches=2000
            - --seed=1
            - --jobs=1
            - --shard=$(JOB_COMPLETION_INDEX)/8
            - --results=shard-$(JOB_COMPLETION_INDEX).jsonl
            - --logs=logs-$(JOB_COMPLETION_INDEX)
          resources:
            requests: {cpu: "1", memory: 256Mi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: results, mountPath: /data}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: slime-tournament}
        - name: scratch
          emptyDir: {sizeLimit: 256Mi}
