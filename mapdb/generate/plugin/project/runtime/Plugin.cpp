// Gives the passes their names in opt, and their place in clang's pipeline.

#include "mapdb/Passes.h"

#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

using llvm::ModulePassManager;
using llvm::StringRef;

namespace {

llvm::cl::opt<std::string> DefaultPass("mapdb-pass", llvm::cl::init("mapdb-lower"),
                                       llvm::cl::desc("The mapdb pass that ends a default pipeline"));

/// Reads `max-version=1.2;without=SPV_X;keep=vload*`.
std::optional<mapdb::LowerOptions> lowerOptions(StringRef Text) {
  mapdb::LowerOptions Options;
  while (!Text.empty()) {
    auto [Option, Rest] = Text.split(';');
    Text = Rest;
    unsigned Minor = 0;
    if (Option.consume_front("without="))
      Options.Without.push_back(Option.str());
    else if (Option.consume_front("keep="))
      Options.Keep.push_back(Option.str());
    else if (Option.consume_front("max-version=1.") && !Option.getAsInteger(10, Minor) && Minor <= 6)
      Options.MaxVersion = 0x10000 | Minor << 8;
    else
      return std::nullopt;
  }
  return Options;
}

bool addPass(StringRef Text, ModulePassManager &Passes) {
  auto [Name, Parameters] = Text.split('<');
  if (!Parameters.empty() && !Parameters.consume_back(">"))
    return false;
  if (Name == "mapdb-raise" && (Parameters == "CL1.2" || Parameters == "CL2.0")) {
    using mapdb::OpenCLVersion;
    Passes.addPass(mapdb::RaisePass(Parameters == "CL1.2" ? OpenCLVersion::CL12 : OpenCLVersion::CL20));
    return true;
  }
  auto Options = Name == "mapdb-lower" ? lowerOptions(Parameters) : std::nullopt;
  if (Options)
    Passes.addPass(mapdb::LowerPass(*Options));
  return Options.has_value();
}

/// A pipeline's callback cannot fail, so this reports a wrong -mapdb-pass in its stead.
struct UnknownPass : llvm::PassInfoMixin<UnknownPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &) {
    M.getContext().emitError("unknown mapdb pass '" + DefaultPass + "'");
    return llvm::PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

void registerPasses(llvm::PassBuilder &Builder) {
  Builder.registerPipelineParsingCallback(
      [](StringRef Text, ModulePassManager &Passes, llvm::ArrayRef<llvm::PassBuilder::PipelineElement>) {
        return addPass(Text, Passes);
      });
  // The further arguments differ between versions of LLVM.
  Builder.registerOptimizerLastEPCallback([](ModulePassManager &Passes, auto...) {
    if (!addPass(DefaultPass, Passes))
      Passes.addPass(UnknownPass());
  });
}

} // namespace

extern "C" LLVM_ATTRIBUTE_WEAK llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "mapdb", LLVM_VERSION_STRING, registerPasses};
}
