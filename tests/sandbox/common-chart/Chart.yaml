apiVersion: v2
name: common
description: Stands in for the two templates that Karmada's chart takes from Bitnami's library chart
type: library
version: 2.0.0
