print handles.hero
print handles.none
print handles.queued
recs scene scene
recs entity scene handles.hero
recs entity scene handles.guard
recs entity scene handles.bare
recs entity scene 299999
recs entity scene 5000
recs entity scene handles.dead
recs entity scene handles.replaced
recs entity scene handles.none
recs entity scene handles.queued
recs scene crates
recs entity crates handles.crate
recs scene tools
