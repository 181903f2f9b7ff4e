// Calls mapdb's lowering directly, as a compiler that links libmapdb_builtins.a would.

#include "mapdb/Passes.h"

#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

int main(int Count, char **Arguments) {
  llvm::LLVMContext Context;
  llvm::SMDiagnostic Error;
  auto Module = llvm::parseIRFile(Count > 1 ? Arguments[1] : "-", Error, Context);
  if (!Module) {
    Error.print(Arguments[0], llvm::errs());
    return 1;
  }
  mapdb::LowerPass().runOnModule(*Module);
  Module->print(llvm::outs(), nullptr);
}
