/* Two ways to save time by never giving memory back, which Python code cannot ask for.
 *
 * Importing the module switches both on for the whole process, so only the mapdb-spirv executable does.
 */

#include <Python.h>

/* The compiled core holds an id as a machine integer, and makes an object of it for each list or dict that
 * it meets. setup.py has it call this for those, so that each is made once and then found by its address.
 */
#define SHARED_INTEGERS (1L << 20)

static PyObject **integers;

PyObject *mapdb_integer(long number) {
    if (!integers || number < 0 || number >= SHARED_INTEGERS)
        return PyLong_FromLong(number);
    if (!integers[number])
        integers[number] = PyLong_FromLong(number);
    return Py_XNewRef(integers[number]);
}

/* A large module is millions of small objects, and taking their memory from the system 4 KiB at a time is
 * a fifth of its translation. So they get huge pages, where Linux has them.
 */
#ifdef __linux__
#include <sys/mman.h>

#define ARENA ((size_t)1 << 20)
#define HUGE_PAGE (2 * ARENA)

static PyObjectArenaAllocator usual;
/* The arenas that are not in use. Each starts with the address of the next. */
static void *spare;

static void release(void *context, void *arena, size_t size) {
    if (size != ARENA) {
        usual.free(context, arena, size);
        return;
    }
    *(void **)arena = spare;
    spare = arena;
}

static void *take(void *context, size_t size) {
    if (size != ARENA)
        return usual.alloc(context, size);
    if (spare) {
        void *arena = spare;
        spare = *(void **)arena;
        return arena;
    }
    /* Twice as much always holds one page that is aligned. The rest is given back. */
    char *start = mmap(NULL, 2 * HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    size_t before = -(uintptr_t)start % HUGE_PAGE;
    char *page = start + before;
    munmap(start, before);
    munmap(page + HUGE_PAGE, HUGE_PAGE - before);
    madvise(page, HUGE_PAGE, MADV_HUGEPAGE);
    release(context, page + ARENA, ARENA);
    return page;
}

static void use_huge_pages(void) {
    if (!usual.alloc) {
        PyObject_GetArenaAllocator(&usual);
        PyObject_SetArenaAllocator(&(PyObjectArenaAllocator){usual.ctx, take, release});
    }
}
#else
static void use_huge_pages(void) {}
#endif

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "mapdb_memory"};

PyMODINIT_FUNC PyInit_mapdb_memory(void) {
    if (!integers)
        integers = calloc(SHARED_INTEGERS, sizeof *integers);
    use_huge_pages();
    return PyModule_Create(&definition);
}
