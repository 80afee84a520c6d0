cimport cython
from ragparse.core cimport characters, codes, native
from ragparse.core.blocks cimport Observation, Page
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport names
from ragparse.core.markup.names cimport Key
from ragparse.stages.content cimport shape
from ragparse.stages.content.nodes cimport Node
from ragparse.stages.content.vocabulary cimport Vocabulary

cdef Index WORDS_SIZE, STOPS_SIZE, ARTICLE_CHARACTERS
cdef unsigned char[256] LETTERS
cdef unsigned char SINGLE, TITLE, DESCRIPTION, ARTICLE

@cython.no_gc
cdef class Sighting(Observation):
    cdef Node node
    cdef readonly list words
    cdef readonly int image_size
    cdef int size, link_size, digest, stops, count, digits, score, in_title, in_description, in_article
    cdef bint ends_sentence, introduces

    @cython.locals(row=Sighting, part=Sighting)
    cdef Observation joined(self, list parts)

@cython.locals(new=Sighting)
cdef Sighting _sighting(Index size)

@cython.final
cdef class Wording:
    cdef Vocabulary vocabulary
    cdef Page page
    cdef dict noted
    cdef unsigned char[shape.CLAIM_SLOTS] claims

    @cython.locals(stops=cython.uchar, last=int, is_mark=bint, at=Index, end=Index)
    cdef Sighting read(self, Buffer plain, Page page)
    @cython.locals(data=bytes)
    cdef _note(self, str text, int claim)
    @cython.locals(key=Key, digest=Key, previous=Key, word=Key, pair=Key, at=Index, start=Index, stop=Index)
    cdef _read_words(self, Sighting sighting, Data data, Index end, int claim)
