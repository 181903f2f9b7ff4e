// The two passes between OpenCL's builtins and SPIR-V friendly IR (SPV-IR).
//
// A call that cannot be translated is reported through the LLVMContext's diagnostic handler, and
// stays as it was.
#pragma once

#include "llvm/IR/PassManager.h"

#include <string>
#include <vector>

namespace mapdb {

/// What the consumer of the SPV-IR takes.
struct LowerOptions {
  /// The latest SPIR-V, as a module's header spells it.
  unsigned MaxVersion = 0x10600;
  /// The SPIR-V extensions that it lacks. Builtins that may stay imports then do.
  std::vector<std::string> Without;
  /// The builtins that it takes only as OpenCL calls, which therefore stay. A last `*` matches any ending.
  std::vector<std::string> Keep;
};

/// Replaces calls of OpenCL builtins by SPV-IR.
class LowerPass : public llvm::PassInfoMixin<LowerPass> {
public:
  explicit LowerPass(LowerOptions Options = {}) : Options(std::move(Options)) {}
  /// Gives whether the module changed.
  bool runOnModule(llvm::Module &M) const;
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &) const {
    return runOnModule(M) ? llvm::PreservedAnalyses::none() : llvm::PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }

private:
  LowerOptions Options;
};

enum class OpenCLVersion { CL12, CL20 };

/// Replaces SPV-IR by calls of OpenCL builtins. What no rule fits stays SPV-IR.
class RaisePass : public llvm::PassInfoMixin<RaisePass> {
public:
  explicit RaisePass(OpenCLVersion Target) : Target(Target) {}
  /// Gives whether the module changed.
  bool runOnModule(llvm::Module &M) const;
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &) const {
    return runOnModule(M) ? llvm::PreservedAnalyses::none() : llvm::PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }

private:
  OpenCLVersion Target;
};

} // namespace mapdb
