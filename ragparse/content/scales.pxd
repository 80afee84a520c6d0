cdef unsigned char[1024] LOGARITHMS
cdef int MIDDLE

cdef inline int magnitude(int number) noexcept
cdef int signed_magnitude(int number) noexcept
cdef inline int share(int part, int whole) noexcept
cdef inline int centred(int score) noexcept
