from ragparse.stages.content cimport shape

cdef unsigned char[shape.SMALL_NUMBERS] LOGARITHMS
cdef int MIDDLE

cdef inline int magnitude(int number) noexcept
cdef int signed_magnitude(int number) noexcept
cdef inline int share(int part, int whole) noexcept
cdef inline int centred(int score) noexcept
