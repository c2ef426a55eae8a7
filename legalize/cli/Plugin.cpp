// Runs igc-legalize as a pass in opt and clang. All the logic is in the tool: this hands it the
// module as text, and puts the result in the module's place.

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace {

constexpr StringLiteral ToolName = "igc-legalize";

/// A temporary file that goes away with this object.
struct ScratchFile {
  SmallString<128> Path;
  FileRemover Remover;

  Error create() {
    if (std::error_code EC = sys::fs::createTemporaryFile(ToolName, "ll", Path))
      return createStringError(EC, "cannot make a temporary file: " + EC.message());
    Remover.setFile(Path);
    return Error::success();
  }
};

Expected<std::string> findTool() {
  std::string Name = sys::Process::GetEnv("IGC_LEGALIZE").value_or(ToolName.str());
  if (ErrorOr<std::string> Path = sys::findProgramByName(Name))
    return *Path;
  return createStringError(Name + " is not on PATH; install it, or name it in IGC_LEGALIZE");
}

Error writeModule(const Module &M, StringRef Path) {
  std::error_code EC;
  raw_fd_ostream Stream(Path, EC);
  if (!EC) {
    M.print(Stream, nullptr);
    Stream.close();
    EC = Stream.error();
  }
  Stream.clear_error();
  return EC ? createFileError(Path, EC) : Error::success();
}

/// "keep-width=4;explain" gives --keep-width=4 and --explain.
Error runTool(Module &M, StringRef Options, StringRef Input, StringRef Output, StringRef Log) {
  Expected<std::string> Tool = findTool();
  if (!Tool)
    return Tool.takeError();
  std::vector<std::string> Words = {*Tool, "-S"};
  for (StringRef Option : split(Options, ';'))
    if (!Option.trim().empty())
      Words.push_back(("--" + Option.trim()).str());

  std::string Failure;
  int Status = sys::ExecuteAndWait(*Tool, SmallVector<StringRef>(Words.begin(), Words.end()),
                                   std::nullopt, {Input, Output, Log}, 0, 0, &Failure);
  std::string Said;
  if (auto Buffer = MemoryBuffer::getFile(Log))
    Said = (*Buffer)->getBuffer().trim().str();
  for (size_t At; (At = Said.find("<stdin>: ")) != std::string::npos;)
    Said.erase(At, strlen("<stdin>: "));
  if (Status != 0)
    return createStringError(Said.empty() ? *Tool + " failed: " + Failure : Said);
  if (!Said.empty())
    M.getContext().diagnose(DiagnosticInfoGeneric(ToolName + ": " + Said, DS_Warning));
  return Error::success();
}

Expected<std::unique_ptr<Module>> readModule(Module &Old, StringRef Path) {
  // Otherwise %S would come back as %S.0.
  for (StructType *Struct : Old.getIdentifiedStructTypes())
    Struct->setName("");
  // clang's context discards names, and then refuses to parse text.
  LLVMContext &Context = Old.getContext();
  bool Discards = Context.shouldDiscardValueNames();
  Context.setDiscardValueNames(false);
  SMDiagnostic Problem;
  std::unique_ptr<Module> New = parseIRFile(Path, Problem, Context);
  Context.setDiscardValueNames(Discards);
  if (!New)
    return createStringError("cannot read the result: " + Problem.getMessage());
  return New;
}

/// Moving one module onto another crashes, and linking drops and duplicates things.
void transplant(Module &M, Module &New) {
  M.dropAllReferences();
  SmallVector<GlobalValue *> Old(make_pointer_range(M.global_values()));
  for (GlobalValue *Value : Old) {
    Value->removeDeadConstantUsers();
    Value->replaceAllUsesWith(PoisonValue::get(Value->getType()));
    Value->eraseFromParent();
  }
  for (NamedMDNode &Node : make_early_inc_range(M.named_metadata()))
    M.eraseNamedMetadata(&Node);

  M.setDataLayout(New.getDataLayout());
  M.getFunctionList().splice(M.end(), New.getFunctionList());
  for (GlobalVariable &Variable : make_early_inc_range(New.globals())) {
    Variable.removeFromParent();
    M.insertGlobalVariable(&Variable);
  }
  for (GlobalAlias &Alias : make_early_inc_range(New.aliases())) {
    Alias.removeFromParent();
    M.insertAlias(&Alias);
  }
  for (GlobalIFunc &IFunc : make_early_inc_range(New.ifuncs())) {
    IFunc.removeFromParent();
    M.insertIFunc(&IFunc);
  }
  for (GlobalObject &Object : M.global_objects())
    if (const Comdat *Theirs = Object.getComdat()) {
      Comdat *Ours = M.getOrInsertComdat(Theirs->getName());
      Ours->setSelectionKind(Theirs->getSelectionKind());
      Object.setComdat(Ours);
    }
  for (NamedMDNode &Node : New.named_metadata()) {
    NamedMDNode *Copy = M.getOrInsertNamedMetadata(Node.getName());
    for (MDNode *Operand : Node.operands())
      Copy->addOperand(Operand);
  }
}

Error legalize(Module &M, ModuleAnalysisManager &Analyses, StringRef Options) {
  ScratchFile Input, Output, Log;
  for (ScratchFile *File : {&Input, &Output, &Log})
    if (Error E = File->create())
      return E;
  if (Error E = writeModule(M, Input.Path))
    return E;
  if (Error E = runTool(M, Options, Input.Path, Output.Path, Log.Path))
    return E;
  Expected<std::unique_ptr<Module>> New = readModule(M, Output.Path);
  if (!New)
    return New.takeError();
  // Cached analyses point into the functions that are about to go.
  Analyses.invalidate(M, PreservedAnalyses::none());
  transplant(M, **New);
  return Error::success();
}

struct LegalizePass : PassInfoMixin<LegalizePass> {
  std::string Options;
  /// Set on the pass that default pipelines get. It stands down if the user placed one by name.
  std::shared_ptr<bool> Superseded;

  LegalizePass(StringRef Options, std::shared_ptr<bool> Superseded = nullptr)
      : Options(Options), Superseded(std::move(Superseded)) {}

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &Analyses) {
    if (Superseded && *Superseded)
      return PreservedAnalyses::all();
    std::string All = sys::Process::GetEnv("IGC_LEGALIZE_OPTIONS").value_or("") + ";" + Options;
    if (Error E = legalize(M, Analyses, All))
      M.getContext().emitError(ToolName + ": " + toString(std::move(E)));
    return PreservedAnalyses::none();
  }

  static StringRef name() { return ToolName; }
  static bool isRequired() { return true; }
};

void registerCallbacks(PassBuilder &Builder) {
  auto IsNamed = std::make_shared<bool>(false);
  Builder.registerPipelineParsingCallback(
      [IsNamed](StringRef Name, ModulePassManager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
        if (!Name.consume_front(ToolName) ||
            !(Name.empty() || (Name.consume_front("<") && Name.consume_back(">"))))
          return false;
        Passes.addPass(LegalizePass(Name));
        return *IsNamed = true;
      });
  Builder.registerOptimizerLastEPCallback(
      [IsNamed](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
        Passes.addPass(LegalizePass("", IsNamed));
      });
}

} // namespace

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "igc-legalize", "1", registerCallbacks};
}
