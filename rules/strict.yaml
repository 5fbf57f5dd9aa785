# Laid over the default profile by `profile: strict`.
roles:
  done: &strict {strict: true}
  edit: *strict
  create: *strict
  data: *strict
  deployed: *strict
  installed: *strict
