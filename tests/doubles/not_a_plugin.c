/* A shared object without the entry symbol. With NEEDY, it also needs a symbol that nothing has. */
int absent_from_every_library(void);
int something_else(void);

int something_else(void)
{
#ifdef NEEDY
    return absent_from_every_library();
#else
    return 0;
#endif
}
