"""Runs a parser over what `sources` finds: on several cores, in order, and into a file that survives interruption.

`run` is a whole crawl as one stream of results. `parsing` turns one document into its chunks and an outcome, in this
process or in one of the `workers`. `output` writes the command's file. `fetching` is a crawl of one untrusted URL,
and `paging` cuts its reply.
"""
