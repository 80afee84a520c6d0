from ragparse.core cimport native

cdef set CHUNK_FIELDS, METADATA_FIELDS, LINK_FIELDS
cdef object FIELDS_SET, EXTRA, PRIVATE, Chunk, Link, Metadata

cdef _fill(model, set names, dict fields)
cpdef new_chunk(str id, str content, dict metadata)
cdef new_link(str url, str text)
