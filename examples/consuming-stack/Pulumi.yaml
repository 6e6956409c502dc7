name: consuming-stack
description: A stack that uses a plane of another stack
runtime: nodejs
