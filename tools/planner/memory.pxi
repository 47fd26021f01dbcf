# The compiled twin of the sketch's memory.py.
cimport cython
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

ctypedef int* Ints
ctypedef int** Rows


@cython.final
cdef class Store:
    cdef list blocks

    def __cinit__(self):
        self.blocks = []

    def __dealloc__(self):
        for block in self.blocks:
            free(<void*><size_t>block)

    cdef void* take(self, size_t size) except NULL:
        cdef void* block = malloc(size + 1)
        if not block:
            raise MemoryError
        self.blocks.append(<size_t>block)
        return block

    cdef Ints ints(self, values) except NULL:
        cdef Ints made = <Ints>self.take(len(values) * sizeof(int))
        fill(made, values)
        return made

    cdef Rows rows(self, values) except NULL:
        cdef Rows made = <Rows>self.take(len(values) * sizeof(Ints))
        for index, row in enumerate(values):
            made[<Py_ssize_t>index] = self.ints(row)
        return made


cdef int fill(Ints target, list values) except -1:
    cdef Py_ssize_t index
    for index in range(len(values)):
        target[index] = values[index]


cdef inline void overwrite(Ints target, Ints source, int count) noexcept:
    memcpy(target, source, count * sizeof(int))


cdef bytes packed(Ints source, int count):
    return (<char*>source)[: count * sizeof(int)]


cdef inline long long dot(Ints weights, Ints values, int count) noexcept:
    cdef int total = 0, index
    for index in range(count):
        total += weights[index] * values[index]
    return total
