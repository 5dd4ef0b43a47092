"""Each format's text, reduced to records: PBN, LIN and hand-viewer links.

Nothing here judges a record. It may import the folder above's `record`, `spellings` and
`characters`.
"""
