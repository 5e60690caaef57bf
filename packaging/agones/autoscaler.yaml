apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: snowmaze
spec:
  fleetName: snowmaze
  policy:
    type: Buffer
    buffer:
      # Empty servers that stand ready beside those in use.
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 20
