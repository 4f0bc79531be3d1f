apiVersion: v2
name: probe
version: 1.0.0-probe
