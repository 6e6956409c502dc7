apiVersion: v2
name: shop
description: A web server with a claim and a migration, for the end-to-end tests.
version: 1.0.0
