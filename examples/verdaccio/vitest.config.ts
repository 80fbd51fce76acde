import { proofrun } from 'proofrun/vitest'

export default { plugins: [proofrun()] }
